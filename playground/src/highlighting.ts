// TableGen's tokens, for colour alone. All that needs meaning comes from the language server.
import { StreamLanguage, type StringStream } from "@codemirror/language";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { element } from "./dom";

/** `closer` ends the comment or the code block that is open. */
interface State {
  closer?: "*/" | "}]";
}

const TOKENS: [RegExp, string | null][] = [
  [/^\/\/.*/, "comment"],
  [/^"(?:[^"\\]|\\.)*"?/, "string"],
  [/^#(?:define|ifn?def|else|endif)\b/, "keyword"],
  [/^(?:assert|class|def|defm|defset|deftype|defvar|dump|else|field|foreach|if|in|include|let|multiclass|then)\b/, "keyword"],
  [/^(?:bits?|code|dag|int|list|string)\b/, "typeName"],
  [/^(?:0x[\da-fA-F]+|0b[01]+|\d+|true|false)\b/, "number"],
  [/^![a-z]+/, "operator"],
  [/^\$\w+/, "labelName"],
  [/^\w+/, null],
];

function token(stream: StringStream, state: State): string | null {
  if (!state.closer && stream.match("/*")) state.closer = "*/";
  else if (!state.closer && stream.match("[{")) state.closer = "}]";
  const { closer } = state;
  if (closer) {
    if (stream.skipTo(closer) && stream.match(closer)) state.closer = undefined;
    else stream.skipToEnd();
    return closer === "*/" ? "comment" : "string";
  }
  for (const [pattern, style] of TOKENS) if (stream.match(pattern)) return style;
  stream.next();
  return null;
}

export const tablegen = StreamLanguage.define<State>({
  name: "tablegen",
  startState: () => ({}),
  token,
  languageData: { commentTokens: { line: "//" } },
});

export function highlighted(text: string): DocumentFragment {
  const made = document.createDocumentFragment();
  const add = (piece: string, className: string): void => made.append(className ? element("span", { className }, piece) : piece);
  highlightCode(text, tablegen.parser.parse(text), classHighlighter, add, () => made.append("\n"));
  return made;
}
