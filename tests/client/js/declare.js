// Writes the client's declarations as one file: the types of the OpenAPI document on standard
// input, then the modules' own. It fails, and writes nothing, if they do not type-check.
//
//     node declare.js OUTPUT < openapi.json

import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { apiTypes } from "../../../client/js/bin/api-types.js";

const MODULE = fileURLToPath(import.meta.resolve("flipledger"));
const DECLARATIONS = MODULE.replace(/js$/, "d.ts");
const HEADER =
  "// Made by `make js-types` from the modules and the OpenAPI document. Do not edit.\n";
const OPTIONS = {
  allowJs: true,
  checkJs: true,
  strict: true,
  noUncheckedIndexedAccess: true,
  noUnusedLocals: true,
  declaration: true,
  emitDeclarationOnly: true,
  outDir: "unused",
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  types: [],
};

// JSDoc cannot declare an interface, and only an interface can be added to from another file.
const REGISTER = `/** The file that \`flipledger-types\` writes adds a service's own API to this. */
export interface Register {}
`;

const document = await json(process.stdin);
const api = apiTypes(document) + REGISTER;

// types.js imports the document's types from the declarations, as an editor finds them.
const host = ts.createCompilerHost(OPTIONS);
host.fileExists = (path) => path === DECLARATIONS || ts.sys.fileExists(path);
host.readFile = (path) => (path === DECLARATIONS ? api : ts.sys.readFile(path));
const program = ts.createProgram([MODULE], OPTIONS, host);
const isOurs = (file) => !file.isDeclarationFile && !file.fileName.includes("/js/vendor/");
const modules = program.getSourceFiles().filter(isOurs);
const faults = [
  ...program.getOptionsDiagnostics(),
  ...program.getGlobalDiagnostics(),
  ...modules.flatMap((file) => program.getSyntacticDiagnostics(file)),
  ...modules.flatMap((file) => program.getSemanticDiagnostics(file)),
];

const exported = Object.keys(await import(MODULE));

/** A private class or type stays, unexported, since the public ones may mention its name. */
function declarationsIn(path, text) {
  const { statements } = ts.createSourceFile(path, text, OPTIONS.target, true);
  const isKept = (it) => ts.isClassDeclaration(it) || ts.isTypeAliasDeclaration(it);
  return statements.filter(isKept).map((statement) => {
    const name = statement.name.text;
    const whole = `${statement.getFullText().trim()}\n`
      .replace(/import\("[^"]+"\)\./g, "")
      .replaceAll('components["schemas"]', "Schemas");
    if (basename(path) === "types.d.ts" || exported.includes(name)) return whole;
    if (ts.isTypeAliasDeclaration(statement)) return whole.replace(/^export /m, "declare ");
    const parameters = statement.typeParameters?.map((it) => it.name.text);
    return `declare class ${name}${parameters ? `<${parameters}>` : ""} {\n    #private;\n}\n`;
  });
}

const own = new Map();
for (const file of modules) {
  const write = (path, text) => own.set(path, declarationsIn(path, text));
  faults.push(...program.emit(file, write).diagnostics);
}
if (faults.length) {
  console.error(ts.formatDiagnostics(faults, host));
  process.exit(1);
}
const parts = [...own.keys()].sort().flatMap((path) => own.get(path));

// TypeScript spells an inferred type out, and a list of our games would leave out a studio's.
const ids = Object.keys(document["x-games"]);
const namesAGame = new RegExp(`"(${ids.join("|")})\\w*"`, "i");
for (const part of parts.filter((it) => namesAGame.test(it))) {
  const before = part.slice(0, part.search(namesAGame));
  const member = [...before.matchAll(/^ {4}(?:get |readonly )?(\w+)/gm)].at(-1)?.[1];
  console.error(`The type of \`${member}\` names a game. State it in JSDoc, in terms of Schemas.`);
  process.exit(1);
}

// Without its last line, a declaration file would export the private names too.
writeFileSync(process.argv[2], `${HEADER}${api}${parts.join("")}export {};\n`);
