// Prints what a program may use of the client, one fact a line. Only a break takes a line away.
//
//     node names.js DECLARATIONS

import ts from "typescript";

// The OpenAPI document is frozen by itself.
const FROM_THE_API = ["paths", "webhooks", "components", "$defs", "operations", "Schemas", "Routes"];

const path = process.argv[2];
const program = ts.createProgram([path], { strict: true, target: ts.ScriptTarget.ES2023, types: [] });
const checker = program.getTypeChecker();
const file = program.getSourceFile(path);

/** Not those that a type has from the language, such as a string's `length`. */
function membersOf(type) {
  const isOurs = (it) => it.declarations?.[0]?.getSourceFile() === file && it.name[0] !== "#";
  return checker.getPropertiesOfType(type.getNonNullableType()).filter(isOurs);
}

function* calls(name, signature) {
  const parameters = signature.getParameters();
  const isNeeded = ({ valueDeclaration: it }) => !it.questionToken && !it.dotDotDotToken;
  for (let count = parameters.filter(isNeeded).length; count <= parameters.length; count++) {
    yield `${name} takes ${count}`;
  }
  for (const [index, parameter] of parameters.entries()) {
    const type = checker.getTypeOfSymbol(parameter);
    if (type.symbol?.flags & ts.SymbolFlags.Class) continue;
    for (const field of membersOf(type)) yield `${name} takes {${field.name}} as ${index + 1}`;
  }
}

function* facts(symbol) {
  yield symbol.name;
  if (symbol.name === "Client") {
    yield* calls("new Client", checker.getTypeOfSymbol(symbol).getConstructSignatures()[0]);
  }
  for (const member of membersOf(checker.getDeclaredTypeOfSymbol(symbol))) {
    const name = `${symbol.name}.${member.name}`;
    yield name;
    for (const it of checker.getTypeOfSymbol(member).getCallSignatures()) yield* calls(name, it);
  }
}

const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(file));
const own = exported.filter((it) => !FROM_THE_API.includes(it.name));
console.log([...new Set(own.flatMap((it) => [...facts(it)]))].sort().join("\n"));
