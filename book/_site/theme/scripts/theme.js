// Light or dark. Not deferred, so that the saved choice applies before the first paint.

const KEY = "uretme-gorunum";
const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);

try {
  const saved = localStorage.getItem(KEY);
  if (saved === "light" || saved === "dark") root.dataset.theme = saved;
} catch {
  // Storage is blocked: follow the system.
}

addEventListener("DOMContentLoaded", () => {
  const button = document.querySelector(".theme-button");
  if (!(button instanceof HTMLElement)) return;
  const show = () => button.setAttribute("aria-pressed", String(isDark()));
  button.addEventListener("click", () => {
    root.dataset.theme = isDark() ? "light" : "dark";
    show();
    try {
      localStorage.setItem(KEY, root.dataset.theme);
    } catch {
      // The choice then lasts for this page only.
    }
  });
  system.addEventListener("change", show);
  show();
  button.hidden = false;
});
