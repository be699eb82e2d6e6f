#include <cmath>
#include <ostream>

#include "exports/export.h"
#include "formats/tables/delimited.h"

namespace ballrig {

namespace {

std::vector<double> rowAt(const Take& take, double timeS) {
  const double frame = timeS * take.timing().fps;
  std::vector<double> row = take.row(timeS);
  row.insert(row.begin(),
             {std::abs(frame - std::round(frame)) < Timing::kSlackFrames ? std::round(frame) : frame, timeS});
  return row;
}

}  // namespace

void writeTakeCsv(std::ostream& out, const Take& take, std::span<const double> timesS,
                  const Progress& progress) {
  // The bake has checked every frame, but a time between frames can still fail. Evaluate those rows before
  // writing anything.
  std::vector<std::vector<double>> chosen;
  for (const double timeS : timesS) chosen.push_back(rowAt(take, timeS));

  std::vector<std::string> joints = take.info().jointNames;
  for (std::string& joint : joints) joint = csvText(joint);
  std::vector<std::string> names = take.info().columns;
  const std::size_t width = names.size();
  if (!joints.empty()) names.insert(names.begin(), "joint");
  names.insert(names.begin(), {"frame", "t"});
  writeCsvHeader(out, names);
  const auto write = [&](std::span<const double> row) {
    if (joints.empty()) return writeCsvRow(out, row);
    for (std::size_t i = 0; i < joints.size(); ++i)
      writeCsvRow(out, row.first(2), joints[i], row.subspan(2 + i * width, width));
  };
  for (const auto& row : chosen) write(row);
  if (!timesS.empty()) return;
  for (std::size_t frame = 0; frame <= take.timing().lastFrame() && out; ++frame) {
    if (frame % 64 == 0)
      progress.report(static_cast<double>(frame) / static_cast<double>(take.timing().lastFrame() + 1));
    write(rowAt(take, take.timing().timeOf(frame)));
  }
}

}  // namespace ballrig
