/** Makes the page this edition's, before any other module has read a setting. */

import { keepApart } from "../lib/storage.js";
import { useTransport } from "../transport/edition.js";
import { place } from "./release.js";
import { pocket } from "./transport.js";

keepApart(place);
useTransport(pocket);
