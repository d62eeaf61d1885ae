import "./autosave.js";
import "./editor.js";
import "./problems.js";
import "./waiting.js";
