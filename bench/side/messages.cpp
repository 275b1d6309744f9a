#include "bench/side/messages.h"

#include <climits>

#include "base/files.h"
#include "fuzz/compare/encoding.h"

namespace lockstep::bench {

void send_message(int pipe, const nlohmann::json& message) {
  write_all(pipe, fuzz::dumped(message) + '\n', "the pipe between two benchmark programs");
}

// The two take turns, and a pipe delivers up to PIPE_BUF bytes whole, so one read is one message.
nlohmann::json receive_message(int pipe) {
  std::string line(PIPE_BUF, '\0');
  line.resize(read_some(pipe, line, "the pipe between two benchmark programs"));
  return nlohmann::json::parse(line, nullptr, false);
}

}  // namespace lockstep::bench
