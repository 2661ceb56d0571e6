// A step is sent without leaving the page, and the server's answer replaces the table.

const table = document.getElementById("tabletop");
const find = (selector) => table.querySelector(selector);
const typedAhead = [];
let busy = false;

async function step(form, button) {
  busy = true;
  table.ariaBusy = "true";
  try {
    const body = new URLSearchParams(new FormData(form, button));
    const reply = await fetch(form.action, { method: "POST", body, headers: { "X-Part": "1" } });
    const html = await reply.text();
    if (html.startsWith("<!doctype")) showPage(reply, html);
    else redraw(html);
  } catch {
    complain("Proto Hockey isn't answering. Start it again, then reload this page: the game is saved.");
  }
  busy = false;
  table.ariaBusy = null;
  while (typedAhead.length && !busy) press(typedAhead.shift());
}

function redraw(html) {
  const boxOpen = find("#box-score").open && find("[data-main]");
  table.innerHTML = html;
  if (boxOpen) find("#box-score").open = true;
  // Back to the dice, so that Space always throws next. At the end it must press nothing.
  find("[data-main]")?.focus({ preventScroll: true });
  const said = [...table.querySelectorAll("[data-said], .final")].map((words) => words.textContent);
  document.querySelector("[data-announce]").textContent = said.join(". ");
}

function showPage(reply, html) {
  if (reply.redirected) return location.assign(reply.url);
  complain(new DOMParser().parseFromString(html, "text/html").querySelector(".message.bad").textContent);
}

function complain(words) {
  typedAhead.length = 0;
  find(".message")?.remove();
  const message = Object.assign(document.createElement("p"), { className: "message bad", role: "alert" });
  message.textContent = words;
  find(".table-top").before(message);
}

function sendIfAllThrown() {
  const dice = [...table.querySelectorAll("[data-die]")];
  if (dice.every((die) => die.querySelector(":checked"))) find("[data-main]").click();
}

function press(key) {
  if ("123456".includes(key)) {
    const face = find(`[data-die]:not(:has(:checked)) [value="${key}"]`);
    if (face) face.checked = true;
    if (face) sendIfAllThrown();
  } else if (key === "backspace") {
    table.querySelectorAll("[data-die] :checked").forEach((face) => (face.checked = false));
  } else {
    const control = find(`[data-key="${key}"]`);
    if (control?.matches("summary")) control.focus();
    control?.click();
  }
}

table.addEventListener("submit", (event) => {
  if (!("step" in event.target.dataset)) return;
  event.preventDefault();
  if (!busy) step(event.target, event.submitter);
});

// By mouse or finger the last die sends them. The arrow keys click too, but only on their way.
table.addEventListener("click", (event) => {
  if (event.target.matches("[data-die] input") && event.detail) sendIfAllThrown();
});

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const { target } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || target.matches("select")) return;
  if (!/^([ 1-6upsfla]|backspace)$/.test(key)) return;
  if (key === " " && target.matches("button:not([data-main]), summary, input")) return;
  event.preventDefault();
  if (!busy) press(key);
  else if (!event.repeat) typedAhead.push(key);
});

find("[data-main]")?.focus({ preventScroll: true });
