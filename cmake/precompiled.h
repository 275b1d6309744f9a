// The heavy headers that most source files include. Compiling them once halves a cold build.
#pragma once

#include <algorithm>
#include <any>
#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <fmt/format.h>
