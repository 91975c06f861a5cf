// The entry of the installable site.

import { Client } from "easygist/client";
import { launch } from "./app/launch";
import { workOffline } from "./app/offline";

await launch(new Client());
workOffline();
