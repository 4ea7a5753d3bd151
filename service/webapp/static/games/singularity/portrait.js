// A wizard's face. The element gives the look, and the mood gives the eyes, brows and mouth.

import { html } from "../../shell/view.js";
import "./elements.js";

const HATS = {
  pointed: "M8 27q24-8 48 0l-10-6Q42 8 44 1 28 4 19 21z",
  floppy: "M5 28q27-11 54 0l-13-8Q42 3 26 3 16 4 11 12q7-3 10 0l-3 8z",
  hood: "M32 4C14 10 8 32 11 54l9-3C13 36 20 23 32 21c12 2 19 15 12 30l9 3C56 32 50 10 32 4z",
  flames: "M16 31Q9 18 17 9q1 6 5 7Q22 6 31 1q0 9 6 12 3-3 3-8 16 11 8 26-4-9-16-9t-16 9z",
  leaves: "M15 30Q5 22 7 12q9 1 13 7Q19 9 25 4q6 5 7 12 1-7 7-12 6 5 5 15 4-6 13-7 2 10-8 18-17-11-34 0z",
  spikes: "M16 31 6 22l10-2-5-11 11 5 3-13 8 11 9-10 1 13 12-4-7 10 10 3-10 7q-16-13-32 0z",
  helm: "M14 44V26Q16 10 29 8l3-7 3 7q13 2 15 18v18l-5-2V26H19v16z",
  turban: "M15 29Q6 8 28 8l4-7 4 7q22 0 13 21L32 22z",
};
const HAIR = {
  long: "M16 24Q8 44 10 58h44q2-14-6-34z",
  bob: "M16 24q-6 14-2 24h36q4-10-2-24z",
};
const BEARDS = {
  full: "M17 39q3 4 8 3 7-3 14 0 5 1 8-3 2 17-15 24-17-7-15-24z",
  goatee: "M27 51h10l-5 10z",
};
const LOOKS = {
  water: { hat: "floppy", skin: "#c98f68", hair: "long", tint: "#dff4ff" },
  fire: { hat: "flames", skin: "#f6c9a0", beard: "goatee", tint: "#b5301c" },
  plant: { hat: "leaves", skin: "#9c6a48", hair: "long", tint: "#3d2a1c" },
  electric: { hat: "spikes", skin: "#f8d8bd", hair: "bob", tint: "#fff3b8" },
  ground: { hat: "pointed", skin: "#e6ac84", beard: "full", tint: "#f1e6d6" },
  psychic: { hat: "turban", skin: "#b97d5c", hair: "bob", tint: "#2d1440" },
  metal: { hat: "helm", skin: "#efc3a2", beard: "full", tint: "#d9803c" },
  aether: { hat: "pointed", skin: "#e4defa", hair: "long", tint: "#ffffff" },
  null: { hat: "hood", skin: "#cfd0dc" },
};

const OPEN = "M26 35v2m12-2v2";
/** Eyes and brows, which are lines, and the mouth, which is filled where it is closed. */
const MOODS = {
  neutral: [`${OPEN}M23 31h5m8 0h5`, "M28 45q4 2 8 0-4 1-8 0"],
  glancing: ["M28 35v2m12-2v2M23 34h6m6 0h6M36 30l5-1", "M31 46h5"],
  disgusted: ["M23 36h5m10-1v2M23 31l5 2m8-2 5-2", "M27 47q5-5 10-1-5-3-10 1"],
  excited: ["M26 34v3m12-3v3M23 30l5-1m8 0 5 1", "M32 43a3 3 0 1 0 .1 0z"],
  angry: [`${OPEN}M22 30l7 4m6 0 7-4`, "M27 48q5-8 10 0z"],
  smug: ["M23 35h6l-2 2m8-2h6l-2 2M23 32h5m8-2 5-1", "M27 45q7 3 11-3-4 5-11 3"],
  delighted: ["M23 36q3-4 6 0m6 0q3-4 6 0", "M26 43q6 11 12 0z"],
  knocked_out: ["m23 33 5 5m0-5-5 5m13-5 5 5m0-5-5 5", "M28 47q4-4 8 0z"],
};

/** `wizard` is the catalogue's. */
export function Portrait({ wizard, mood = "neutral" }) {
  const { hat, skin, hair, beard, tint } = LOOKS[wizard.element];
  const [eyes, mouth] = MOODS[mood];
  return html`<svg
    class="sg-portrait sg-is-${wizard.element}"
    viewBox="0 0 64 64"
    data-mood=${mood}
    aria-hidden="true"
  >
    ${hair && html`<path d=${HAIR[hair]} fill=${tint} />`}
    <path class="sg-robe" d="M7 66q3-15 25-16 22 1 25 16z" />
    <ellipse cx="32" cy="36" rx="15" ry="16" fill=${skin} />
    ${beard && html`<path d=${BEARDS[beard]} fill=${tint} />`}
    <path class="sg-robe" d=${HATS[hat]} />
    <path d=${eyes} fill="none" stroke-width="2" />
    <path d=${mouth} fill="#6b1830" />
  </svg>`;
}
