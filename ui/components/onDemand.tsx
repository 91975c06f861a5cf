import type { FunctionComponent } from "preact";
import { TaskStatus } from "./TaskStatus";
import { useLatest } from "./useLatest";

const NOT_LOADED = "This part of easygist did not load. Go online and try again.";

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  const fetchCode = async (): Promise<void> => {
    Loaded = await load().catch((cause: unknown) => Promise.reject(new Error(NOT_LOADED, { cause })));
  };
  return function OnDemand(props) {
    const task = useLatest(load, Loaded ? null : fetchCode);
    return Loaded ? <Loaded {...props} /> : <TaskStatus task={task} doing="Loading" />;
  };
}
