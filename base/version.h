#pragma once

#define ENROQUE_VERSION "0.2"
