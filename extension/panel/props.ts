import type { Client } from "easygist/client";
import type { Workspace } from "./workspace";

/** What the panel hands to each of its two scopes. */
export interface PanelProps {
  client: Client;
  workspace: Workspace;
}
