// All that a game may use. docs/kit.md is the reference, and docs/adding-a-game.md walks through
// Snake.
#pragma once

#include <lockstep/by_format.h>
#include <lockstep/clauses.h>
#include <lockstep/events.h>
#include <lockstep/format.h>
#include <lockstep/game.h>
#include <lockstep/grid.h>
#include <lockstep/members.h>
#include <lockstep/message.h>
#include <lockstep/mistakes.h>
#include <lockstep/program.h>
#include <lockstep/situations.h>
#include <lockstep/walks.h>
