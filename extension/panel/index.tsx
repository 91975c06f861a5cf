import { Client } from "easygist/client";
import { render } from "preact";
import "../../www/components/components.css";
import { Panel } from "./Panel";
import "./panel.css";
import { Workspace } from "./workspace";

const client = new Client();
// The worker starts and compiles while the page is being read.
void client.summarize("");

void chrome.windows.getCurrent().then(async ({ id = chrome.windows.WINDOW_ID_CURRENT }) => {
  const workspace = new Workspace(id);
  render(<Panel client={client} workspace={workspace} />, document.body);
  await workspace.start();
});
