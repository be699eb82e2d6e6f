/** What the page says in place of the program: before it has started, and when it cannot go on. */
class Messages {
  constructor() {
    this.box = document.getElementById('message');
    this.texts = JSON.parse(document.getElementById('texts').textContent);
    const wishes = navigator.languages.map((tag) => tag.split('-')[0]);
    document.documentElement.lang = wishes.find((code) => code in this.texts) ?? 'en';
  }

  /** `buttons` maps the id of each label to its action. */
  show(textIds, buttons = {}) {
    const make = (tag, id, onclick = null) => Object.assign(
        document.createElement(tag), {textContent: this.texts[document.documentElement.lang][id], onclick});
    const row = document.createElement('p');
    row.append(...Object.entries(buttons).map(([id, action]) => make('button', id, action)));
    this.box.replaceChildren(...textIds.map((id) => make('p', id)), row);
    this.box.hidden = false;
  }

  hide() {
    this.box.hidden = true;
  }
}
