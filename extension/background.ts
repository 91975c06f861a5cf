// Opens the panel and tells it what was clicked. It listens for no messages, so no page can reach it.
import { IS_FIREFOX } from "./browser";
import { type Request, requestKey, type Selection } from "./messages";

/** Firefox's counterpart of `chrome.sidePanel`. */
declare const browser: { sidebarAction: { open(): Promise<void> } };

function summarize(tab: chrome.tabs.Tab | undefined, selection?: Selection): void {
  if (tab?.id === undefined) return;
  const { id: tabId, windowId } = tab;
  // A panel may be opened only while the click is being handled, so nothing is awaited first.
  void (IS_FIREFOX ? browser.sidebarAction.open() : chrome.sidePanel.open({ windowId }));
  const request: Request = { tabId, time: Date.now(), selection };
  void chrome.storage.session.set({ [requestKey(windowId)]: request });
}

// Unlike `openPanelOnActionClick`, handling the click grants `activeTab`.
chrome.action.onClicked.addListener((tab) => summarize(tab));

chrome.contextMenus.onClicked.addListener(({ frameId = 0, selectionText = "" }, tab) => {
  // Chromium's PDF viewer is a frame that belongs to no tab.
  if (tab && tab.windowId >= 0 && tab.id !== chrome.tabs.TAB_ID_NONE) summarize(tab, { frameId, text: selectionText });
  else {
    chrome.tabs.query({ active: true, lastFocusedWindow: true }, ([active]) => {
      summarize(active, { frameId: 0, text: selectionText });
    });
  }
});

chrome.runtime.onInstalled.addListener(() => {
  chrome.contextMenus.removeAll(() => {
    chrome.contextMenus.create({ id: "selection", title: "Summarize the selected text", contexts: ["selection"] });
  });
});
