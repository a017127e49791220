// Joins the views to the two pieces of state: what is open, and where its playback is.

import { Board } from "./board.js";
import { mountBoards } from "./boards.js";
import { mountControls } from "./controls.js";
import { given } from "./data.js";
import { mountEditor } from "./editor.js";
import { lastExample, mountExamples } from "./examples.js";
import { mountFaults } from "./faults.js";
import { mountFiles } from "./files.js";
import { mountKeys } from "./keys.js";
import { mountLesson } from "./lesson.js";
import { mountNotes } from "./notes.js";
import { mountNotices } from "./notices.js";
import { Player } from "./player.js";
import { mountReadout } from "./readout.js";
import { mountRules } from "./rules.js";
import { mountSteps } from "./steps.js";
import { mountText } from "./text.js";
import { mountTools } from "./tools.js";
import { Workspace } from "./workspace.js";

const player = new Player();
const workspace = new Workspace(player);
const board = new Board(player);

mountControls(workspace);
mountKeys();
mountNotices(workspace);
mountReadout(workspace);
mountFaults(workspace, board);
mountSteps(player);
mountLesson(player);
mountExamples(workspace);
mountBoards(workspace);
mountRules(workspace);
mountNotes();
if (given.library.place === "absent") {
  for (const part of document.querySelectorAll(".needs-library"))
    part.toggleAttribute("hidden", true);
} else {
  mountText(workspace);
  mountFiles(workspace);
  mountTools(workspace);
  mountEditor(workspace, board);
}

window.addEventListener("beforeunload", (event) => {
  if (workspace.hasUnsavedWork) event.preventDefault();
});
workspace.start(lastExample());
