// `tdgen asm` and `tdgen disasm`, for the machine that the work describes.
import { VERBATIM, element, labelled, note } from "../dom";
import type { Work } from "../work";
import { type Page, type Pane, outcomeReport } from "./pane";

export function assemblerPane(page: Page): Pane {
  const program = element("textarea", { ...VERBATIM, rows: 6, wrap: "off", placeholder: "Instructions, one to a line" });
  const bytes = element("textarea", { ...VERBATIM, rows: 2 });
  const listing = element("div");
  const disassembly = element("div");

  function edit(box: HTMLTextAreaElement, work: Work, part: "program" | "bytes"): void {
    box.value = work[part];
    box.oninput = () => {
      work[part] = box.value;
      page.edited();
    };
  }

  return {
    title: "Assembler",
    root: element("div", { className: "stack" }, labelled("Text to assemble", program), listing, labelled("Bytes to disassemble", bytes), disassembly),
    reset(work) {
      edit(program, work, "program");
      edit(bytes, work, "bytes");
      listing.replaceChildren();
      disassembly.replaceChildren();
    },
    async update(round) {
      const { work } = round;
      const files = { ...work.files, program: work.program };
      let assembled = "";
      if (work.program.trim()) {
        const outcome = await round.run(["asm", work.main, "program", "--listing", "--hex", "-o", "/out/bytes"], files);
        assembled = outcome.written.bytes ?? "";
        listing.replaceChildren(outcomeReport(page, work, outcome));
      } else {
        listing.replaceChildren(note("This needs a machine whose instructions have encodings, such as lesson 9's."));
      }

      // Until the reader types bytes of their own, those just assembled make the trip back.
      bytes.placeholder = assembled.replace(/\s+/g, " ").slice(0, 200) || "Hexadecimal, such as 5e 19";
      const input = work.bytes.trim() || assembled;
      if (!input) return disassembly.replaceChildren();
      const outcome = await round.run(["disasm", work.main, "bytes", "--hex"], { ...work.files, bytes: input });
      disassembly.replaceChildren(outcomeReport(page, work, outcome));
    },
  };
}
