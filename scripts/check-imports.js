// Holds the page's imports to one direction. Run by `npm run lint`.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize, sep } from "node:path";
import { pathToFileURL } from "node:url";
import ts from "typescript";

/** From the top down. A folder may import its own files, and those of the rows below it. */
const LAYERS = [
  ["screens"],
  ["board"],
  ["parts"],
  ["ui"],
  ["text", "net"],
  ["device"],
  ["game"],
  ["basics.js"],
];

/** The files beside main.js are above every folder. */
const depthOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

/** Why this import is wrong, if it is. Both paths start inside js/. */
export function objection(file, imported) {
  const [[from, screen], [to, other]] = [file, imported].map((path) => path.split(sep));
  if (screen && depthOf(from) < 0) return `${from}/ is in no layer`;
  if (from === "screens" && to === "screens" && screen !== other)
    return "a screen imports no other screen";
  if (from === "ui" && to === "game") return "ui/ knows no game";
  if (from === to || depthOf(from) < 0 || depthOf(to) > depthOf(from)) return null;
  return `${from} must not import ${to}`;
}

function check(root) {
  for (const file of readdirSync(root, { recursive: true }).filter((name) =>
    name.endsWith(".js"),
  )) {
    const { importedFiles } = ts.preProcessFile(readFileSync(join(root, file), "utf8"), true, true);
    for (const { fileName } of importedFiles) {
      const why = objection(file, normalize(join(dirname(file), fileName)));
      if (!why) continue;
      console.error(`${join(root, file)} imports ${fileName}: ${why}`);
      process.exitCode = 1;
    }
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) check("frontend/js");
