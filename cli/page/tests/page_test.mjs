// All the page's tests, in one process, so that each browser is started only once.
import "./board.mjs";
import "./controls.mjs";
import "./frame.mjs";
import "./sentences.mjs";
import "./story.mjs";
