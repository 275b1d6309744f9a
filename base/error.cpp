#include "base/error.h"

namespace lockstep {

std::string reason_for(std::error_code error) {
  switch (error.value()) {
    case ENOENT:
      return say("No such file or directory");
    case EACCES:
      return say("Permission denied");
    case EPERM:
      return say("Operation not permitted");
    case EISDIR:
      return say("Is a directory");
    case ENOTDIR:
      return say("Not a directory");
    case EEXIST:
      return say("File exists");
    case ENAMETOOLONG:
      return say("File name too long");
    case EROFS:
      return say("Read-only file system");
    case ENOSPC:
      return say("No space left on device");
    case EDQUOT:
      return say("Disk quota exceeded");
    case ENOMEM:
      return say("Cannot allocate memory");
    case EPIPE:
      return say("Broken pipe");
    default:
      return error.message();
  }
}

}  // namespace lockstep
