// Written for this project, from easy to hard.

import bees from "./bees.md";
import library from "./library.md";
import rivers from "./rivers.md";

export const SAMPLES = [
  { difficulty: "Easy", title: "The Library on a Bicycle", about: "A story about books and a hill", text: library },
  { difficulty: "Medium", title: "How Bees Give Directions", about: "The dance that works as a map", text: bees },
  { difficulty: "Hard", title: "Rivers Under the Road", about: "Why cities dig up old streams", text: rivers },
];
