// Where webhooks go, and how their deliveries are going.

import { html } from "../shell/view.js";
import { count } from "../shell/words.js";
import { Act, Secret, acts } from "./actions.js";
import { Listing, chip } from "./records.js";
import { asStaff } from "./staff.js";

async function fields() {
  const types = Object.keys((await asStaff("GET /openapi.json")).webhooks).sort();
  const choices = types.map((type) => [type, type]);
  return [
    { name: "url", label: "Address", type: "url" },
    { name: "types", label: "Messages", type: "checkbox", choices, defaultChecked: true },
  ];
}

const ADDING = {
  label: "Add a webhook",
  icon: "plus",
  role: "operator",
  title: "Add a webhook?",
  about: "The address is told of what happens from now on.",
  fields,
  route: "POST /v1/operator/webhooks",
  body: (values) => values,
  onDone: ({ secret }) => html`<${Secret} label="The secret that signs its messages">${secret}<//>`,
};

const removing = ({ id, url }) => ({
  label: "Remove",
  isGrave: true,
  role: "operator",
  title: "Remove this webhook?",
  about: html`Messages that have not reached <code>${url}</code> yet are dropped.`,
  route: "DELETE /v1/operator/webhooks/{webhook_id}",
  params: { webhook_id: id },
});

const COLUMNS = {
  Address: ({ url, types }) => html`<code>${url}</code><small>${types.join(", ")}</small>`,
  Deliveries: ({ undelivered, failures, last_failure }) => html`
    ${failures > 0 ? chip("Failing", "bad") : chip("No failures", "good")}
    <small>${count(undelivered, "message")} waiting</small>
    ${failures > 0 && html`<small>${last_failure}</small>`}
  `,
  Actions: (webhook) => acts(removing(webhook)),
};

export const Webhooks = () => html`
  <div class="row spread">
    <p class="muted">Your backend hears here of matches, draws, grants and reports.</p>
    <${Act} kind="primary" action=${ADDING} />
  </div>
  <${Listing}
    label="Webhooks"
    route="GET /v1/operator/webhooks"
    list="webhooks"
    columns=${COLUMNS}
    empty="No webhooks yet"
  />
`;
