// Starts a page that `fntc specimen` wrote.

/** @param {Element} script */
const jsonIn = (script) => JSON.parse(script.textContent ?? "");

/** @param {string} name */
const dataNamed = (name) => Array.from(document.querySelectorAll(`script.${name}`), jsonIn);

function readSpecimens() {
  const facts = dataNamed("facts");
  const packed = document.querySelectorAll("script.packed");
  const items = dataNamed("entry").map((entry, index) => ({ entry, facts: facts[index] }));
  return specimensOf({ common: dataNamed("common")[0], items }, (specimen, index) =>
    unpackFont(specimen, packed[index].textContent ?? "", scriptTypesetter),
  );
}

new SpecimenPage().load(readSpecimens());
