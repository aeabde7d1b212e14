// Chooses the page's language, and fetches its file. web/translations.py says what that holds.

const root = document.documentElement;
const codes = JSON.parse(root.dataset.languages).map(([code]) => code);
let wanted = root.lang;
let messages = {};

export const lookUp = (key) => messages[key] ?? "";

// zh-CN and zh-SG are zh-Hans, and zh-TW is not.
function writing(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return language + script;
  } catch {
    return tag;
  }
}

// `Intl.Locale` is slow to start, so it is asked only about a language whose file names a script.
function match(tag) {
  const [language] = String(tag).toLowerCase().split("-");
  const fits = (code) => code === language || (code.startsWith(`${language}-`) && writing(code) === writing(tag));
  return codes.includes(tag) ? tag : codes.find(fits);
}

const bestFor = (tags) => tags.map(match).find(Boolean) ?? "en";

// Gives the language's first screen, or nothing if there was no change to make. `parsed` is given
// at the start, when the front page is still on its way.
export async function load(preference, parsed) {
  const code = (wanted = bestFor([preference, ...navigator.languages]));
  if (code === root.lang) return;
  if (parsed) root.style.visibility = "hidden"; // or English would flash by
  const file = await (await fetch(`${root.dataset.folder}/${code}.json`)).json();
  await parsed;
  if (code !== wanted) return;
  ({ messages, direction: root.dir } = file);
  root.lang = code;
  document.getElementById("failures").innerHTML = file.failures;
  return file.home;
}
