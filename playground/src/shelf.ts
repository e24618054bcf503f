// Work in the browser's storage. Each start has a slot of its own, and so has each link that was
// opened, so that opening one thing never replaces another.
import { type Work, parseWork, whyUnreadable } from "./work";

const WORK = "tdgen.work.";
const SOLVED = "tdgen.solved.";
const CURRENT = "tdgen.current";
const SET_ASIDE = "tdgen.unreadable.";

export class Shelf {
  /** What the browser refused to store. It lasts until the page is closed. */
  private readonly unsaved = new Map<string, string>();

  constructor(private readonly warn: (message: string) => void) {}

  private read(key: string): string | undefined {
    try {
      return this.unsaved.get(key) ?? localStorage.getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  private write(key: string, value: string): void {
    try {
      localStorage.setItem(key, value);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
      this.warn("This browser will not store your work. Use Share to keep it as a link.");
    }
  }

  /** What cannot be read is copied aside first, since the next edit will replace it. */
  load(slot: string): Work | undefined {
    const json = this.read(WORK + slot);
    try {
      return json === undefined ? undefined : parseWork(json);
    } catch (error) {
      const key = `${SET_ASIDE}${slot}`;
      this.write(key, json ?? "");
      this.warn(`Your stored work cannot be opened: ${whyUnreadable(error)}. The browser keeps it as ${key}.`);
      return undefined;
    }
  }

  save(slot: string, work: Work): void {
    this.write(WORK + slot, JSON.stringify(work));
  }

  linkSlots(): string[] {
    const slots = [];
    while (this.read(`${WORK}link-${slots.length + 1}`) !== undefined) slots.push(`link-${slots.length + 1}`);
    return slots;
  }

  /** Gives the slot that now holds the work. */
  addFromLink(work: Work): string {
    const slots = this.linkSlots();
    const slot = slots.find((old) => this.read(WORK + old) === JSON.stringify(work)) ?? `link-${slots.length + 1}`;
    this.save(slot, work);
    return slot;
  }

  get current(): string | undefined {
    return this.read(CURRENT);
  }

  set current(slot: string) {
    this.write(CURRENT, slot);
  }

  isSolved(id: string): boolean {
    return this.read(SOLVED + id) !== undefined;
  }

  markSolved(id: string): void {
    this.write(SOLVED + id, "1");
  }

  onChangeInOtherTab(listener: (slot: string) => void): void {
    window.addEventListener("storage", ({ key }) => {
      if (key?.startsWith(WORK)) listener(key.slice(WORK.length));
    });
  }
}
