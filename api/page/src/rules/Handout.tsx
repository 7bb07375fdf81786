import type { Schemas } from "../wire/types";

/** What differs from the usual game, and then the rest. */
export function HandoutSections({ handout }: { handout: Schemas["Handout"] }) {
  return (
    <>
      <Section section={handout.differences} look="differs" />
      <div class="columns">
        {handout.sections.map((section) => (
          <Section key={section.heading} section={section} />
        ))}
      </div>
    </>
  );
}

function Section({ section, look }: { section: Schemas["Section"]; look?: string }) {
  if (!section.lines.length) return null;
  return (
    <section class={look}>
      <h3>{section.heading}</h3>
      <ul>
        {section.lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
