import "./autosave.js";
import "./editor.js";
import "./lab.js";
import "./problems.js";
import "./waiting.js";
