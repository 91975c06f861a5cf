import type { JSX } from "preact";
import { Icon } from "../../ui/components/Icon";
import type { Problem } from "./problems";

export function Message({ problem }: { problem: Problem }): JSX.Element {
  return (
    <div class="card message" role="status">
      <Icon name="info" />
      <h1>{problem.title}</h1>
      <p>{problem.advice}</p>
    </div>
  );
}
