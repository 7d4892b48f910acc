package dev.inlay.benchmarks.workloads.programs;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import org.h2.Driver;

/** Updates, joins and groups in-memory tables with the H2 database. */
public final class H2 implements Workload {
  private static final String SCHEMA =
      """
      create table customer(id int primary key, name varchar(20), region int)
        as select x, 'name' || x, mod(x, 7) from system_range(0, 49);
      create table sale(id int primary key, customer int, cents int)
        as select x, mod(x * 13, 50), mod(x * 7919, 1000) from system_range(0, 499);
      create index on sale(customer);
      """;
  private static final String TOTALS =
      """
      select region, sum(cents), max(name) from customer join sale on customer = customer.id
      where cents > ? group by region order by region
      """;

  private final Connection connection;

  /** Fills the tables. */
  public H2() throws SQLException {
    connection = Driver.load().connect("jdbc:h2:mem:", new Properties());
    try (Statement statement = connection.createStatement()) {
      statement.execute(SCHEMA);
    }
    connection.setAutoCommit(false);
  }

  @Override
  public long run() throws SQLException {
    try (PreparedStatement raise =
            connection.prepareStatement("update sale set cents = cents + 5 where id = ?");
        PreparedStatement totals = connection.prepareStatement(TOTALS)) {
      for (int id = 0; id < 500; id += 25) {
        raise.setInt(1, id);
        raise.executeUpdate();
      }
      totals.setInt(1, 100);
      return digest(totals);
    } finally {
      connection.rollback();
    }
  }

  private static long digest(PreparedStatement query) throws SQLException {
    long checksum = 0;
    try (ResultSet rows = query.executeQuery()) {
      while (rows.next()) {
        checksum = Checksum.mix(checksum, rows.getLong(2) + rows.getString(3).hashCode());
      }
    }
    return checksum;
  }
}
