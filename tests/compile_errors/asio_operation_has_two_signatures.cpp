// expect: give a channel one signature
#include <boost/asio/experimental/channel.hpp>
#include <cotween/adapters/asio/use_task.hpp>

using boost::system::error_code;

void receive(boost::asio::experimental::channel<void(error_code, int), void(error_code, char*)>& channel) {
  const auto task = channel.async_receive(cotween::use_task);
}
