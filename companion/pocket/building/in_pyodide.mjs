// Runs compiling.py in Pyodide, since only its own Python can write the bytecode that it reads.
// Arguments: the folder of libraries, the app's folder, and the function to call.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [libraries, app, step] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(libraries, "pyodide", "pyodide.mjs")));
// The columns of each expression would be a fifth of the download. Line numbers stay.
// With sets in a fixed order, the same source gives the same files.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" } });

for (const [path, folder] of Object.entries({ "/libraries": libraries, "/app": app })) {
  pyodide.mountNodeFS(path, folder);
}
try {
  pyodide.runPython(readFileSync(new URL("compiling.py", import.meta.url), "utf8"));
  pyodide.globals.get(step)();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
