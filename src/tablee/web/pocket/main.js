/** Starts the pocket edition: the same page, then Python behind it. */

import "./setup.js";
import { ready } from "../main.js";
import { extras } from "../screens/home/extras.js";
import { homeNotes, homeOffer, showNotices } from "./notices.js";
import { watchers } from "./status.js";
import { startPython } from "./transport.js";
import { keepUpToDate } from "./updates.js";

Object.assign(extras, { offer: homeOffer, notes: homeNotes });
ready.then(() => {
  watchers.add(showNotices);
  showNotices();
  startPython();
  keepUpToDate();
});
