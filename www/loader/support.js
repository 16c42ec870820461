// The page says that it needs a newer browser, unless this script gets to its end.
try {
  // A module whose one type takes a reference and gives two numbers, as the programs' do.
  new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 7, 1, 96, 1, 111, 2, 127, 127));
  // Safari before 16.4 is reported to trap on the table of those references, and cannot look behind in a pattern.
  new RegExp("(?<=a)");
  if (HTMLDialogElement) document.documentElement.className = "supported";
} catch {
  // The message stands.
}
