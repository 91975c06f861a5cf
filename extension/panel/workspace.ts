import { signal } from "@preact/signals";
import { type Request, requestKey, type Selection } from "../messages";
import { Source, type Tab } from "./source";

export type Scope = "tab" | "tabs";

/** What the reader grants by asking for all tabs. */
export const ALL_SITES = { origins: ["https://*/*", "http://*/*"] };

interface View {
  scope: Scope;
  /** In the order of the tab strip. */
  sources: Source[];
  hasAllSites: boolean;
}

/** Follows the tabs of the panel's window, and holds a `Source` for each that the panel is about. */
export class Workspace {
  readonly view = signal<View>({ scope: "tab", sources: [], hasAllSites: false });
  private scope: Scope = "tab";
  /** A tab has a `url` only if easygist may read it. */
  private tabs: Tab[] = [];
  private hasAllSites = false;
  private readonly held = new Map<number, Source>();
  /** The time of the last click that was acted on. */
  private lastClick?: number;
  private refreshes = 0;

  start(): void {
    const refresh = (): void => void this.refresh();
    const { tabs, permissions, storage } = chrome;
    for (const event of [
      tabs.onUpdated,
      tabs.onRemoved,
      tabs.onMoved,
      tabs.onAttached,
      tabs.onDetached,
      tabs.onReplaced,
    ]) {
      event.addListener(refresh);
    }
    tabs.onActivated.addListener(({ tabId }) => {
      // At once, so that the last tab's summary never stands beside this one.
      if (this.scope === "tab" && this.tabs.some((tab) => tab.id === tabId)) this.release((id) => id !== tabId);
      refresh();
    });
    for (const event of [permissions.onAdded, permissions.onRemoved]) {
      event.addListener(() => {
        this.release(() => true);
        refresh();
      });
    }

    storage.session.onChanged.addListener(refresh);
    refresh();
  }

  setScope(scope: Scope): void {
    this.scope = scope;
    const active = this.tabs.find((tab) => tab.active)?.id;
    this.release((id) => id !== active || !!this.held.get(id)?.selection);
    void this.refresh();
  }

  private publish(): void {
    const { scope, hasAllSites } = this;
    this.view.value = { scope, hasAllSites, sources: this.tabs.flatMap((tab) => this.held.get(tab.id) ?? []) };
  }

  private release(isUnwanted: (tabId: number) => boolean): void {
    for (const [id, source] of this.held) {
      if (!isUnwanted(id)) continue;
      source.close();
      this.held.delete(id);
    }
    this.publish();
  }

  private async refresh(): Promise<void> {
    const turn = ++this.refreshes;
    const [tabs, hasAllSites, requests] = await Promise.all([
      chrome.tabs.query({ currentWindow: true }) as Promise<Tab[]>,
      chrome.permissions.contains(ALL_SITES),
      chrome.storage.session.get<Partial<Record<string, Request>>>(),
    ]);
    if (turn !== this.refreshes || tabs.length === 0) return;
    this.tabs = tabs;
    this.hasAllSites = hasAllSites;
    const key = requestKey(tabs[0].windowId);
    const request = requests[key]?.time === this.lastClick ? undefined : requests[key];
    if (request) {
      this.lastClick = request.time;
      void chrome.storage.session.remove(key);
    }
    if (request?.selection) this.scope = "tab";

    const wanted = tabs.filter((tab) => (this.scope === "tab" ? tab.active : /^(https?|file):/.test(tab.url ?? "")));
    this.release((id) => {
      const tab = wanted.find((tab) => tab.id === id);
      return !tab || id === request?.tabId || !!this.held.get(id)?.isOutdatedBy(tab);
    });
    for (const tab of wanted) {
      const clicked = tab.id === request?.tabId;
      if (!this.held.has(tab.id)) this.hold(tab, clicked ? request.selection : undefined, clicked);
    }
    this.publish();
  }

  private hold(tab: Tab, selection: Selection | undefined, clicked: boolean): void {
    const left = (): void => {
      this.release((id) => id === tab.id);
      void this.refresh();
    };
    this.held.set(tab.id, new Source(tab, { changed: () => this.publish(), left }, selection, clicked));
  }
}
