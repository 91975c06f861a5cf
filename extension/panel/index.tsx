import { Client } from "easygist/client";
import { render } from "preact";
import "../../ui/components/components.css";
import { openStorage } from "../../ui/storage/start";
import { Panel } from "./Panel";
import "./panel.css";
import { Workspace } from "./workspace";

const workspace = new Workspace();
workspace.start();

const client = new Client();
// The worker starts, and compiles what a summary needs, while the page is being read.
void client.summarize("The panel is open now. It waits for the text of the page.", { sentences: 1 });

await openStorage();
render(<Panel client={client} workspace={workspace} />, document.body);
