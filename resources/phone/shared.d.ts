// The page's own types. What it is sent is in types.d.ts.

type State = Laptop.Joining | Laptop.Watching | Laptop.Seated;

/** What fills the page, and the buttons at its foot. */
interface Panel {
  says?: string; // what to do now, in place of what the laptop says
  body: Child[];
  buttons: Child[];
}

type Child = Node | string | false | null | undefined;
