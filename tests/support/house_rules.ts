// The project's own lint rules, for the source in src/ and web/.
const MAX_FUNCTION_LINES = 30;
const MAX_METHODS = 15;

function forSource(visitor) {
  const isSource = (file) => /^[\\/](src|web)[\\/]/.test(file.replace(Deno.cwd(), ""));
  return { create: (context) => isSource(context.filename) ? visitor(context) : {} };
}

function enclosingBreakable(node) {
  return /^(For|While|DoWhile|Switch)/.test(node.type) ? node : enclosingBreakable(node.parent);
}

const shortFunctions = forSource((context) => {
  const check = (node) => {
    const lines = context.sourceCode.getText(node).split("\n").length;
    if (lines <= MAX_FUNCTION_LINES) return;
    context.report({ node, message: `${lines} lines; a function may have ${MAX_FUNCTION_LINES}.` });
  };
  return { FunctionDeclaration: check, FunctionExpression: check, ArrowFunctionExpression: check };
});

const smallClasses = forSource((context) => ({
  ClassBody(node) {
    const methods =
      node.body.filter((member) =>
        member.type.endsWith("MethodDefinition") && member.kind !== "constructor"
      ).length;
    if (methods <= MAX_METHODS) return;
    context.report({ node, message: `${methods} methods; a class may have ${MAX_METHODS}.` });
  },
}));

const noLoopJumps = forSource((context) => {
  const report = (node) => context.report({ node, message: "A loop may not break or continue." });
  return {
    ContinueStatement: report,
    BreakStatement(node) {
      if (node.label || enclosingBreakable(node).type !== "SwitchStatement") report(node);
    },
  };
});

const noModuleState = forSource((context) => ({
  VariableDeclaration(node) {
    if (node.kind === "const" || !/^(Program|Export)/.test(node.parent.type)) return;
    context.report({ node, message: "A module may not hold mutable state." });
  },
}));

export default {
  name: "house",
  rules: {
    "short-functions": shortFunctions,
    "small-classes": smallClasses,
    "no-loop-jumps": noLoopJumps,
    "no-module-state": noModuleState,
  },
};
