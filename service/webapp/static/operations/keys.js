// Staff's keys.

import { Name } from "../shell/parts.js";
import { html } from "../shell/view.js";
import { plain } from "../shell/words.js";
import { Act, Secret, acts } from "./actions.js";
import { LINE } from "./field.js";
import { Listing, chip, staffLink, time } from "./records.js";
import { staff } from "./staff.js";

const ROLES = [
  ["support", "Support: moderates players"],
  ["backend", "Backend: grants and seats"],
  ["auditor", "Auditor: only checks"],
  ["operator", "Operator: does everything"],
];

const MAKING = {
  label: "Make a key",
  icon: "plus",
  role: "operator",
  title: "Make a staff key?",
  about: "Give each person and each program their own, so that the trail says who did what.",
  fields: [
    { name: "name", label: "Whose it is", ...LINE },
    { name: "role", label: "Role", choices: ROLES },
  ],
  route: "POST /v1/operator/staff_keys",
  body: (values) => values,
  onDone: ({ token }) => html`<${Secret} label="The key">${token}<//>`,
};

const revoking = ({ id, name }) => ({
  label: "Revoke",
  isGrave: true,
  role: "operator",
  title: html`Revoke the key of <${Name}>${name}<//>?`,
  about:
    id === staff.get()?.id
      ? "This is your own key, so you will be signed out."
      : "It stops working at once. What was done with it stays in the trail.",
  route: "DELETE /v1/operator/staff_keys/{key_id}",
  params: { key_id: id },
});

const COLUMNS = {
  Holder: staffLink,
  Role: ({ role }) => chip(plain(role)),
  Made: ({ created_ms }) => time(created_ms),
  Actions: (key) => acts(revoking(key)),
};

export const Keys = () => html`
  <div class="row spread">
    <p class="muted">The two tokens in the service's settings also work, and are not listed.</p>
    <${Act} kind="primary" action=${MAKING} />
  </div>
  <${Listing}
    label="Staff keys"
    route="GET /v1/operator/staff_keys"
    list="staff_keys"
    columns=${COLUMNS}
    empty="No keys yet"
  />
`;
