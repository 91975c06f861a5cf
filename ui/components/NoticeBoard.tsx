import type { ComponentChildren, JSX } from "preact";
import { dismiss, notices } from "../notices";
import { Icon } from "./Icon";

/** `children` stand above the notices. */
export function NoticeBoard({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <section class="notices" aria-label="Messages" aria-live="polite">
      {children}
      {notices.value.map(({ topic, text, problem, action }) => (
        <div key={topic} class="notice" data-topic={topic} data-problem={problem}>
          <Icon name="info" />
          <p role={problem ? "alert" : undefined}>{text}</p>
          {action && (
            <button
              type="button"
              class="button"
              onClick={() => {
                dismiss(topic);
                action.run();
              }}
            >
              {action.label}
            </button>
          )}
          <button type="button" class="icon-button" aria-label="Close this message" onClick={() => dismiss(topic)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </section>
  );
}
