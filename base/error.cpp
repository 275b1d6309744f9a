#include "base/error.h"

#include <map>

namespace lockstep {

std::string reason_for(std::error_code error) {
  const std::map<int, std::string> reasons{
      {ENOENT, say("No such file or directory")}, {EACCES, say("Permission denied")},
      {EPERM, say("Operation not permitted")},    {EISDIR, say("Is a directory")},
      {ENOTDIR, say("Not a directory")},          {EEXIST, say("File exists")},
      {ENAMETOOLONG, say("File name too long")},  {EROFS, say("Read-only file system")},
      {ENOSPC, say("No space left on device")},   {EDQUOT, say("Disk quota exceeded")},
      {ENOMEM, say("Cannot allocate memory")},    {EPIPE, say("Broken pipe")}};
  return reasons.contains(error.value()) ? reasons.at(error.value()) : error.message();
}

}  // namespace lockstep
