/** The entry of `embed.js`, and of the script in a downloaded scene. */

import { startEmbed } from "./embed.js";

startEmbed();
