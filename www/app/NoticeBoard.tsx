import type { JSX } from "preact";
import { Icon } from "../../ui/components/Icon";
import { Working } from "../../ui/components/TaskStatus";
import { opening } from "../opening/open";
import { dismiss, notices } from "../../ui/notices";

export function NoticeBoard(): JSX.Element {
  const work = opening.value;
  return (
    <section class="notices" aria-label="Messages" aria-live="polite">
      {work && <Working doing="Opening your text" progress={undefined} onCancel={() => work.abort()} />}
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
