// Names are typed, or tapped from those who have played before.
import { type Signal, signal } from "@preact/signals";
import { words } from "../words";
import { Avatar, coloursOf } from "./Avatar";
import { Button } from "./Button";
import { Field } from "./Form";
import { Icon } from "./Icon";

const say = words.newGame;

export class PickedNames {
  readonly names: Signal<string[]> = signal([]);
  readonly typed = signal("");

  add(names: string[]): void {
    this.names.value = [...this.names.value, ...names.map((name) => name.trim()).filter(Boolean)];
  }

  remove(at: number): void {
    this.names.value = this.names.value.toSpliced(at, 1);
  }

  /** All of them, with whatever is still being typed. */
  settled(): string[] {
    this.add(this.typed.value.split(","));
    this.typed.value = "";
    return this.names.value;
  }
}

interface Props {
  picked: PickedNames;
  known: string[];
  most: number; // of the known names to offer at a time
  addAll?: string; // the label of a button that adds all that are offered
}

export function NamePicker({ picked, known, most, addAll }: Props) {
  const names = picked.names.value;
  const offered = [...new Set(known)].filter((name) => !names.includes(name)).slice(0, most);
  const colours = coloursOf(names);
  return (
    <>
      <div class="beside">
        <Field
          label={say.name}
          text={picked.typed}
          autocapitalize="words"
          onKeyDown={(event) => event.key === "Enter" && picked.settled()}
        />
        <Button onTap={() => picked.settled()}>{say.add}</Button>
      </div>
      <div class="chips">
        {names.map((name, at) => (
          <Button key={at} look="chip" aria-label={say.remove(name)} onTap={() => picked.remove(at)}>
            <Avatar name={name} colours={colours} />
            {name}
            <Icon name="close" />
          </Button>
        ))}
      </div>
      <div class="chips">
        {offered.map((name) => (
          <Button key={name} look="plain small" onTap={() => picked.add([name])}>
            {say.again(name)}
          </Button>
        ))}
        {addAll && offered.length > 1 && (
          <Button look="plain small" onTap={() => picked.add(offered)}>
            {addAll}
          </Button>
        )}
      </div>
    </>
  );
}
