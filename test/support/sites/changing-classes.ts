import type { Random } from "../../../training/random.ts";
import { city, date, institution, oneOf, paragraph } from "../../../training/words.ts";
import { each, type Page, present, when } from "./site.ts";

const level = oneOf("Senior|Junior|Lead|Trainee|Principal|Part-time");
const role = oneOf("Archivist|Data Engineer|Lab Technician|Surveyor|Editor, Maps|Front-End Developer|Analyst (Nights)");
const SKILLS = ["SQL", "C++", "Welsh", "Public speaking", "GIS", "First aid", "Node.js", "Book-keeping"];

/** A job board that is all `div`, with class names made anew for every page and wrappers that come and go. */
export function changingClasses(random: Random): Page {
  const salary = (): string => `£${random.int(22, 40)},000 – £${random.int(41, 80)},500`;
  const job = {
    title: `${level(random)} ${role(random)}`,
    employer: institution(random),
    town: city(random),
    salary: random.optional(salary()),
    closes: date(random),
    skill: random.some(SKILLS, 2, 5),
  };
  const styled = (tag: string): ((content: string) => string) => {
    const names = `_${random.hash()} sc-${random.hash()}`;
    return (content) => `<${tag} class="${names}">${content}</${tag}>`;
  };
  const [box, label, value, chip] = [styled("div"), styled("div"), styled("div"), styled("span")];
  const fact = (name: string, text?: string): string => when(text, (shown) => box(label(name) + value(shown)));
  const similar = (): string =>
    box(styled("h3")(`${level(random)} ${role(random)}`) + value(institution(random)) + value(salary()));
  const main = [
    when(random.maybe("Closing soon", 0.3), (text) => box(chip(text))),
    box(styled("h1")(job.title) + value(`${job.employer}<!-- --> · <!-- -->${job.town}`)),
    box(fact("Posted", date(random)) + fact("Salary", job.salary) + fact("Apply by", job.closes)),
    box(label("About the job") + value(paragraph(random))),
    box(label("Skills") + box(each(job.skill, chip, ""))),
    box(label("Similar jobs") + random.repeat(2, 4, similar)),
    box(label("Popular searches") + box(each(random.some(SKILLS, 3, 4), chip, ""))),
  ].join("");
  const html = `<!DOCTYPE html><html><head><meta charset="utf-8"><title>Jobs on Rookery</title></head><body><div id="root">\
${box(each(["Rookery", "Find jobs", "Salaries", "Sign in"], chip, ""))}${random.chance(0.5) ? box(box(main)) : box(main)}</div>\
<script>window.__BUILD__="${random.hash()}"</script></body></html>`;
  return { html, record: present(job) };
}
