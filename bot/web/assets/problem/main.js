import { readBlock, show } from "../shared/dom.js";

show("cause", readBlock("problem").error);
