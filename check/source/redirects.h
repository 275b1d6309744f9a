// Names of files that a program may use in place of its standard streams.
//
// Whether one is really used shows only when the program runs, as it may stand behind any kind of
// guard. So each gets a stand-in in the working folder, which is absent, as the file would be at a
// judge, until check/recognize finds that the program needs it.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "check/build/languages.h"

namespace lockstep::check {

struct Redirect {
  std::string file;      ///< The file's name, as it is written in the source.
  std::string stand_in;  ///< A name in the working folder.
  std::size_t line = 0;
  bool is_input = false;

  /// The stand-in's absolute path. It still leads there if the program puts the source's folder or
  /// the working folder in front of it.
  [[nodiscard]] std::string path() const;
};

/// Puts each stand-in's path into `text`, and returns the redirects in the order of the text.
std::vector<Redirect> replace_redirects(std::string& text, Syntax syntax);

}  // namespace lockstep::check
