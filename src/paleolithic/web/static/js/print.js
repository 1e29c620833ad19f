/** The print-and-play page's one button. */

document.getElementById("print")?.addEventListener("click", () => window.print());
