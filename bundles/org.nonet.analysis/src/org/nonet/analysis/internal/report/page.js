
'use strict';
const byId = id => document.getElementById(id);
const stock = [...byId('stock').children];
const rows = [...document.querySelectorAll('.steps tbody tr:not(.fold)'), byId('final')];
const folds = [...document.querySelectorAll('.fold')];
const rowsOf = fold => rows.slice(fold.dataset.start, fold.dataset.end);
let current = -1;

/** Follows the recipe of each row up to this one. "7" is from the stock, "3-9" from the row before. */
function paint(side, index) {
  let elements = [];
  for (const row of rows.slice(0, index + 1)) {
    elements = row.dataset[side].split(' ').flatMap(part =>
      part.includes('-') ? elements.slice(...part.split('-')) : stock[part]);
  }
  byId(side).replaceChildren(...elements.map(element => element.cloneNode(true)));
  byId(side + '-title').textContent = rows[index].dataset[side + 'Title'];
  byId(side + '-text').textContent = rows[index].dataset[side + 'Text'];
}

function setFolded(fold, folded) {
  fold.hidden = !folded;
  rowsOf(fold).forEach(row => row.hidden = folded);
}

function show(index) {
  if (index < 0 || index >= rows.length) {
    return;
  }
  rows[current]?.classList.remove('current');
  current = index;
  const row = rows[index];
  folds.filter(fold => rowsOf(fold).includes(row)).forEach(fold => setFolded(fold, false));
  paint('left', index);
  paint('right', index);
  const scroller = document.querySelector('.scroller');
  if (scroller.contains(row)) {
    row.classList.add('current');
    const top = row.offsetTop - scroller.scrollTop;
    if (top < 30 || top > scroller.clientHeight - row.offsetHeight) {
      scroller.scrollTop = row.offsetTop - scroller.clientHeight / 3;
    }
  }
  byId('previous').disabled = differenceBefore(index) < 0;
  byId('next').disabled = differenceAfter(index) < 0;
}

function differenceAfter(index) {
  return rows.findIndex((row, at) => at > index && row.classList.contains('difference'));
}

function differenceBefore(index) {
  return rows.slice(0, index).map(row => row.classList.contains('difference')).lastIndexOf(true);
}

const foldAll = () => folds.forEach(fold => setFolded(fold, byId('folding').checked));
rows.forEach((row, index) => row.addEventListener('click', () => show(index)));
folds.forEach(fold => fold.addEventListener('click', () => show(Number(fold.dataset.start))));
byId('folding').addEventListener('change', foldAll);
byId('first').addEventListener('click', () => show(differenceAfter(-1)));
byId('previous').addEventListener('click', () => show(differenceBefore(current)));
byId('next').addEventListener('click', () => show(differenceAfter(current)));
byId('end').addEventListener('click', () => show(rows.length - 1));
document.addEventListener('keydown', event => {
  const by = {ArrowDown: 1, ArrowUp: -1}[event.key];
  if (by) {
    event.preventDefault();
    let next = current + by;
    while (rows[next]?.hidden) {
      next += by;
    }
    show(next);
  }
});
byId('first').disabled = differenceAfter(-1) < 0;
foldAll();
show(differenceAfter(-1) < 0 ? rows.findIndex(row => !row.hidden) : differenceAfter(-1));
