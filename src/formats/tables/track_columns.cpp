#include "formats/tables/track_columns.h"

#include <algorithm>
#include <cmath>

#include "base/strings.h"

namespace ballrig {

namespace {

using Words = std::vector<std::string>;

struct ColumnName {
  Words words;  ///< In lower case. A unit that is only the last word is still among them.
  std::string unit;
};

bool isLower(char c) {
  return c >= 'a' && c <= 'z';
}

/// Bytes past ASCII belong to accented letters.
bool isLetter(char c) {
  return isLower(c) || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) > 127;
}

/// Splits a name into lower-case words: "Ball posX_1" gives ball, pos and x.
Words wordsOf(std::string_view name) {
  Words words;
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (!isLetter(name[i])) continue;
    const bool humps = i > 0 && isLower(name[i - 1]) && name[i] >= 'A' && name[i] <= 'Z';
    if (i == 0 || !isLetter(name[i - 1]) || humps) words.emplace_back();
    words.back() += lowercase(name.substr(i, 1));
  }
  return words;
}

bool hasAny(const Words& words, std::initializer_list<std::string_view> wanted) {
  return std::ranges::find_first_of(words, wanted) != words.end();
}

bool isUnit(const std::string& word) {
  return !parseNumber(word) && (metresPer(word) || secondsPer(word) || isPixelUnit(word));
}

std::string bareUnit(std::string_view text) {
  std::string unit = lowercase(text);
  std::erase_if(unit, [](char c) { return std::string_view("()[]#. ").find(c) != std::string_view::npos; });
  return unit;
}

/// A row of units has a dash for a column with none.
bool isDash(std::string_view cell) {
  return cell == "–" || cell == "—" ||
         (!cell.empty() && cell.find_first_not_of('-') == std::string_view::npos);
}

/// Splits a cell into name and unit. The unit is in the last brackets, after a slash, or the last word.
ColumnName splitName(const std::string& cell) {
  const std::size_t open = cell.find_last_of("([");
  const std::size_t mark = open != std::string::npos ? open : cell.find('/');
  if (mark != std::string::npos && !wordsOf(cell.substr(0, mark)).empty()) {
    return {wordsOf(cell.substr(0, mark)),
            bareUnit(cell.substr(mark + 1, cell.find_first_of(")]", mark) - mark))};
  }
  ColumnName name{wordsOf(cell), ""};
  if (name.words.size() > 1 && isUnit(name.words.back())) name.unit = name.words.back();
  if (name.words.size() == 1 && name.words[0].size() > 2 && secondsPer(name.words[0]))
    name.unit = name.words[0];
  return name;
}

/// A unit may stand anywhere in a name, as in x_mm_filtered. One that is also an ordinary word is given with
/// the words after it, which makes a unit that is not known, so that the user is asked.
std::string unitAmong(const Words& words) {
  const auto sizeOf = hasAny(words, {"x", "y", "z", "posx", "posy", "xpos", "ypos"}) ? metresPer : secondsPer;
  std::string doubtful;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const bool ordinary = hasAny({*word}, {"in", "us", "min", "h", "um", "pies"});
    const bool isLength = sizeOf == metresPer;
    if (!(sizeOf(*word) || (isLength && isPixelUnit(*word))) ||
        (word == words.begin() && (ordinary || word->size() == 1)))
      continue;
    if (!ordinary || word + 1 == words.end()) return *word;
    if (doubtful.empty()) doubtful = *word + ' ' + word[1];
  }
  return doubtful;
}

/// A velocity, an acceleration or a difference can have x, y or t in its name too.
bool isDerived(const ColumnName& name) {
  const bool symbol = name.words.size() == 2 && hasAny({name.words[0]}, {"v", "a", "p", "f", "d", "Δ"});
  return symbol || name.unit.find_first_of("/*^") != std::string::npos ||
         name.unit.find("·") != std::string::npos ||
         hasAny(name.words, {"v",           "vx",          "vy",    "ax",     "ay",          "vel",
                             "velocity",    "velocidad",   "speed", "acc",    "accel",       "acceleration",
                             "aceleración", "aceleracion", "force", "fuerza", "momentum",    "delta",
                             "err",         "sd",          "std",   "sigma",  "uncertainty", "incertidumbre",
                             "error"});
}

/// Splits a header's cell into name and unit, and passes over an uncertainty: "x (m) ± 0.01".
ColumnName columnNameOf(const std::string& cell) {
  const std::size_t sign = std::min(cell.find("±"), cell.find("+/-"));
  std::string before = cell.substr(0, sign);
  // The uncertainty may have brackets of its own.
  if (sign != std::string::npos) before.erase(before.find_last_not_of("([ ") + 1);
  ColumnName name = splitName(before);
  if (sign != std::string::npos && name.words.empty()) return {{"error"}, ""};
  if (sign != std::string::npos && name.unit.empty())
    name = splitName(before + ' ' +
                     cell.substr(std::min(cell.find_first_not_of("±+/-0123456789., ", sign), cell.size())));
  // In "x (2)" the number only distinguishes two columns called x. It is not a scale factor.
  if (parseNumber(name.unit)) name.unit.clear();
  if (name.unit.empty() || (!isUnit(name.unit) && !isFramesUnit(name.unit) && !isDerived(name))) {
    if (const std::string unit = unitAmong(wordsOf(cell)); !unit.empty()) name.unit = unit;
  }
  return name;
}

bool namesAxis(const ColumnName& name, const std::string& axis) {
  return hasAny(name.words, {axis, "pos" + axis, axis + "pos", "position" + axis});
}

/// Whether a "y" is the Spanish "and", as in "Fecha y hora": true if no other column has "x" there.
bool isSpanishAnd(Words words, const Words& cells) {
  const auto y = std::ranges::find(words, "y");
  if (y == words.end() || y == words.begin() || y + 1 == words.end() || isUnit(*(y + 1))) return false;
  *y = "x";
  return std::ranges::none_of(cells,
                              [&](const std::string& cell) { return columnNameOf(cell).words == words; });
}

/// Rejoins names such as "Time (s)" and "Position X", which a space-separated table splits into two cells.
Words rejoined(const Words& cells) {
  Words names;
  bool joinNext = false;
  for (const std::string& cell : cells) {
    if (cell == "#" || cell == "%") continue;
    const bool joins = cell == "/" || cell == "±";
    const bool isUnitCell = joins || cell.starts_with('(') || cell.starts_with('[') || cell.starts_with("±");
    if (!names.empty() && (isUnitCell || joinNext)) {
      names.back().append(1, ' ').append(cell);
    } else {
      names.push_back(cell);
    }
    joinNext =
        joins || cell.ends_with(':') ||
        (wordsOf(cell).size() == 1 && hasAny(wordsOf(cell), {"pos", "position", "posición", "posicion"}));
  }
  return names;
}

struct UnitSize {
  double size;
  std::vector<std::string_view> names;
};

std::optional<double> sizeAmong(const std::vector<UnitSize>& known, const std::string& unit) {
  for (const auto& [size, names] : known) {
    if (std::ranges::count(names, unit) > 0) return size;
  }
  return parseNumber(unit);
}

std::optional<std::size_t> indexOf(const std::string& column, const Words& names) {
  if (const double number = parseNumber(column).value_or(0);
      number >= 1 && number < 1e6 && number == std::floor(number))
    return static_cast<std::size_t>(number) - 1;
  auto found = std::ranges::find(names, lowercase(column), lowercase);
  // A name may be given without its unit.
  if (found == names.end())
    found = std::ranges::find_if(names, [&](const std::string& name) {
      const std::string bare = lowercase(
          trimmed(std::string_view(name).substr(0, std::min(name.find_first_of("([/"), name.find("±")))));
      return bare == lowercase(column) || bare == '#' + lowercase(column);
    });
  return found == names.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - names.begin()));
}

}  // namespace

bool isFramesUnit(const std::string& unit) {
  return hasAny({unit}, {"frame", "frames", "fotograma", "fotogramas", "cuadro"});
}

bool isPixelUnit(const std::string& unit) {
  return unit == "px" || unit.starts_with("pixel") || unit.starts_with("píxel");
}

std::optional<double> metresPer(const std::string& unit) {
  static const std::vector<UnitSize> kUnits{
      {1, {"", "m", "meters", "metres", "metros", "meter", "metre"}},
      {1e3, {"km"}},
      {0.1, {"dm"}},
      {0.01, {"cm", "centimeters", "centimetres", "centímetros", "centimetros"}},
      {1e-3, {"mm", "millimeters", "millimetres", "milímetros", "milimetros"}},
      {1e-6, {"um", "micron", "microns", "\u00B5m", "\u03BCm"}},
      {0.0254, {"in", "inch", "inches", "pulgadas"}},
      {0.3048, {"ft", "feet", "pies"}}};
  const auto size = sizeAmong(kUnits, unit);
  return size == 0 ? std::nullopt : size;
}

std::optional<double> secondsPer(const std::string& unit) {
  static const std::vector<UnitSize> kUnits{{1, {"", "s", "sec", "secs", "seg", "seconds", "segundos"}},
                                            {0.01, {"cs"}},
                                            {1e-3, {"ms", "msec", "milliseconds", "milisegundos"}},
                                            {1e-6, {"us", "\u00B5s", "\u03BCs"}},
                                            {1e-9, {"ns"}},
                                            {60, {"min", "minutes", "minutos"}},
                                            {3600, {"h"}}};
  const auto size = sizeAmong(kUnits, unit);
  return size > 0 ? size : std::nullopt;
}

std::vector<std::string> columnNames(const Row& header, bool blankSeparated) {
  return blankSeparated ? rejoined(header.cells) : header.cells;
}

TrackColumns columnsNamedBy(const Row& header, bool blankSeparated) {
  const Words cells = columnNames(header, blankSeparated);
  TrackColumns columns{.count = cells.size()};
  std::optional<TrackColumn> frames;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const ColumnName name = columnNameOf(cells[i]);
    if (isDerived(name)) continue;
    const TrackColumn column{i, excerpt(cells[i]), name.unit};
    const auto offer = [&](std::optional<TrackColumn>& slot) { slot = slot.value_or(column); };
    const bool isX = namesAxis(name, "x");
    const bool isY = namesAxis(name, "y") && !isSpanishAnd(name.words, cells);
    if (isX && isY) continue;
    if (isX || isY) {
      columns.severalPairs = columns.severalPairs || (isX ? columns.x : columns.y);
      offer(isX ? columns.x : columns.y);
    } else if (namesAxis(name, "z")) {
      columns.hasZ = true;
    } else if (!isFramesUnit(name.unit) &&
               hasAny(name.words, {"t", "time", "times", "tiempo", "temps", "timestamp", "seconds",
                                   "segundos", "milliseconds"})) {
      // Prefer a time column with a unit over one such as "Date and time", which is only a timestamp.
      if (!columns.time || (columns.time->unit.empty() && !name.unit.empty())) columns.time = column;
    } else if (isFramesUnit(name.unit) || std::ranges::any_of(name.words, isFramesUnit)) {
      frames = frames.value_or(TrackColumn{i, column.name, "frames"});
    } else if (hasAny(name.words,
                      {"id", "object", "objeto", "track", "particle", "run", "trial", "ensayo"})) {
      columns.labels.push_back(i);
    } else {
      columns.hasUnknown = true;
    }
  }
  if (!columns.time) columns.time = frames;
  return columns;
}

std::optional<TrackColumns> columnsChosen(const Row& header, bool blankSeparated,
                                          const ColumnChoice& choice) {
  const Words names = columnNames(header, blankSeparated);
  TrackColumns columns{.labels = columnsNamedBy(header, blankSeparated).labels, .count = names.size()};
  const std::array slots{&columns.time, &columns.x, &columns.y};
  for (std::size_t i = 0; i < choice.size(); ++i) {
    const auto index = indexOf(choice[i].column, names);
    if (!index && i == 0 && hasAny({lowercase(choice[i].column)}, {"row", "fila"})) {
      columns.time = {TrackColumn::kRowNumber, choice[i].column, "frames"};
      continue;
    }
    if (!index) return std::nullopt;
    if (!parseNumber(choice[i].column) && std::ranges::count(names, names.at(*index)) > 1)
      columns.severalPairs = true;
    const bool named = *index < names.size() && !names[*index].empty() && !cellTime(names[*index]);
    const ColumnName name = columnNameOf(named ? names[*index] : "");
    const bool inFrames = i == 0 && name.unit.empty() && std::ranges::any_of(name.words, isFramesUnit);
    *slots.at(i) = {*index, named ? excerpt(names[*index]) : choice[i].column,
                    inFrames ? "frames" : name.unit};
  }
  return columns;
}

bool takeUnitsRow(const Row& row, TrackColumns& columns) {
  // A comment's "#" may have been split off as a cell.
  const std::size_t skipped = row.cell(0) == "#" ? 1 : 0;
  const auto cellOf = [&](const TrackColumn* column) { return bareUnit(row.cell(column->index + skipped)); };
  const auto unitOf = [&](const TrackColumn* column) { return isDash(cellOf(column)) ? "" : cellOf(column); };
  std::vector used{&columns.time.value(), &columns.x.value()};
  if (columns.y) used.push_back(&*columns.y);
  const bool hasNumber = std::ranges::any_of(
      used, [&](const TrackColumn* column) { return cellTime(row.cell(column->index)).has_value(); });
  const bool hasUnit = std::ranges::any_of(
      used, [&](const TrackColumn* column) { return !unitOf(column).empty() && isUnit(unitOf(column)); });
  if (hasNumber || !(hasUnit || std::ranges::all_of(used, isDash, cellOf))) return false;
  for (TrackColumn* column : used) {
    if (!unitOf(column).empty() && !isFramesUnit(column->unit)) column->unit = unitOf(column);
  }
  return true;
}

}  // namespace ballrig
