// Joins the views to the two pieces of state: what is open, and where its playback is.

import { Board } from "./board.js";
import { mountControls } from "./controls.js";
import { given } from "./data.js";
import { mountEditor } from "./editor.js";
import { mountFaults } from "./faults.js";
import { mountKeys } from "./keys.js";
import { mountLesson } from "./lesson.js";
import { mountNotes } from "./notes.js";
import { Player } from "./player.js";
import { mountReadout } from "./readout.js";
import { mountRules } from "./rules.js";
import { mountSources } from "./sources.js";
import { mountSteps } from "./steps.js";
import { mountText } from "./text.js";
import { mountTools } from "./tools.js";
import { Workspace } from "./workspace.js";

const player = new Player();
const workspace = new Workspace(player);
const board = new Board(player);

mountControls(player);
mountKeys();
mountReadout(player);
mountFaults(player, board);
mountSteps(player);
mountLesson(player);
mountSources(workspace);
mountNotes();
if (given.served) {
  mountText(workspace);
  mountRules(workspace);
  mountTools(workspace);
  mountEditor(workspace, board);
} else {
  for (const part of document.querySelectorAll(".needs-server"))
    part.toggleAttribute("hidden", true);
}
workspace.start();
