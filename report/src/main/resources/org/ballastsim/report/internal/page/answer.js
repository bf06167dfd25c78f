// Shows the answer and the settings at once, before the large data and the libraries have been read.

const opening = JSON.parse(document.currentScript.previousElementSibling.textContent);
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
document.documentElement.dataset.theme = prefersDark.matches ? "dark" : "light";
document.title = `${opening.name} · Ballast`;
document.querySelector("h1").textContent = opening.name;
document.querySelector(".answer").textContent = opening.answer;
for (const {title, text} of opening.settings) {
  const setting = document.getElementById("setting").content.cloneNode(true);
  const lines = setting.querySelector("pre");
  setting.querySelector("h2").textContent = title;
  lines.textContent = text;
  setting.querySelector("button").addEventListener("click", event => {
    getSelection().selectAllChildren(lines);
    event.target.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  });
  document.querySelector(".settings").append(setting);
}
document.querySelector("#answer ul").append(
  ...opening.remarks.map(textContent => Object.assign(document.createElement("li"), {textContent})));
